resource: table_labels

# Words that mark the rows of a table that are not data. Letter case is ignored.
# `totals` start or end the label of a totals row. `footers` start a line below the table.
totals: [total, totales, subtotal, suma]
footers: [fuente, fuentes, nota, notas]

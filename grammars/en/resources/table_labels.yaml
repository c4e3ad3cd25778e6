resource: table_labels

# Words that mark the rows of a table that are not data. Letter case is ignored.
# `totals` start or end the label of a totals row. `footers` start a line below the table.
totals: [total, totals, subtotal, subtotals, sub-total, sum, overall, all]
footers: [source, sources, note, notes, generated, exported, printed, updated, last updated,
          prepared, copyright, confidential, end of report]

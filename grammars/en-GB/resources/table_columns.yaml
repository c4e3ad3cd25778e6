resource: table_columns

# British English writes "US$", which a dollar sign in a table does not imply.
symbols: {$: null}

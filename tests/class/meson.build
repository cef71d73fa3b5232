suites += {'class': {'tests': ['attempts', 'class', 'guests', 'joining', 'ledger', 'names', 'serve', 'standings'], 'needs': [extras, terminal]}}

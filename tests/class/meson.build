suites += {'class': {'tests': ['attempts', 'class', 'joining', 'ledger', 'names', 'serve', 'standings'], 'needs': [extras, terminal]}}

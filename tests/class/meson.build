suites += {'class': {'tests': ['attempts', 'class', 'joining', 'ledger', 'serve', 'standings'], 'needs': [extras, terminal]}}

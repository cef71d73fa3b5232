suites += {'class': {'tests': ['attempts', 'class', 'joining', 'serve', 'standings'], 'needs': terminal}}

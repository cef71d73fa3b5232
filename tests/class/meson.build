suites += {'class': {'tests': ['class', 'joining', 'serve', 'standings'], 'needs': terminal}}

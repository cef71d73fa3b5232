suites += {'class': {'tests': ['class'], 'needs': terminal}}

suites += {'judge': {'tests': ['listener', 'judge'], 'needs': [declare_dependency(link_with: judge_lib), support]}}

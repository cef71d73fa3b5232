suites += {
  'judge': {
    'tests': ['listener', 'judge', 'talk', 'words', 'folder'],
    'needs': [declare_dependency(link_with: judge_lib), support],
  },
}

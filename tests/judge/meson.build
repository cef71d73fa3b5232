suites += {
  'judge': {
    'tests': ['listener', 'judge', 'talk', 'words', 'folder', 'progress'],
    'needs': [extras, terminal],
  },
}

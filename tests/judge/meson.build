suites += {
  'judge': {
    'tests': [
      'listener',
      'judge',
      'talk',
      'words',
      'experiment',
      'parting',
      'folder',
      'scratch',
      'progress',
    ],
    'needs': [extras, terminal],
  },
}

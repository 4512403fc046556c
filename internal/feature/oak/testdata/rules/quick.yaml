oak: {roll: 2, quorum: 2, patience: 7m, warning: 1m, lull: 10s, rest: 10m, most: 3}

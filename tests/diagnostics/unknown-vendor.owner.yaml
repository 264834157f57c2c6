format: 1
belongs_to: acne
groups: [Power]

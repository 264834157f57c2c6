format: 2
new_key: 1

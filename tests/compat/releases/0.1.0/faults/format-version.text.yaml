format: "1"

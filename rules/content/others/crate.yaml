role: object

role: object
size: 3
height: sheer

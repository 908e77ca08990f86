"""Maps in and out of other tools: Tiled both ways, Universal VTT in, and plain pictures."""

"""Maps, content, warbands, saves and drills, to and from disk."""

package locale

// solvingEntries are what can go wrong while a question is answered.
var solvingEntries = []entry{}

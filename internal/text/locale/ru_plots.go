package locale

// plotEntries are the words on pictures, and the errors of plots and solver.
var plotEntries = []entry{}

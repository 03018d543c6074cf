package locale

// kernelEntries tell why a cell failed, and what the kernel is doing.
var kernelEntries = []entry{}

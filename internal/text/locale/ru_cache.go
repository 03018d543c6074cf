package locale

// cacheEntries are what the cache of runs says.
var cacheEntries = []entry{
	{"unchanged, so its outputs came from the cache",
		"ничего не изменилось, результаты взяты из кэша"},
	{"%v; it will run again next time, as %v",
		"%v; в следующий раз блокнот выполнится снова, так как %v"},
	{"its metadata gamebook.cache is %s, which is neither true nor false",
		"в его метаданных gamebook.cache стоит %s, а не true или false"},
	{"its folder holds more than %d files",
		"в его папке больше %d файлов"},
	{"it names %s, which holds more than %d files",
		"в нём названа папка %s, а в ней больше %d файлов"},
	{"its files changed while it ran",
		"его файлы изменились во время работы"},
	{"its outputs could not be kept: %w",
		"его результаты не удалось сохранить: %w"},
	{"%d bytes are more than the limit of %d",
		"их размер в байтах — %d, а можно не больше %d"},
}

// Package gonbdriver starts the unmodified gonb kernel and holds all the ways
// round its faults. docs/kernel.md says what each is for.
//
// gonb finds go and goimports on its PATH, and runs the program that go built.
// The driver makes all three a small shim, which passes the call to this
// process and then does as it is told:
//
//	go mod init    module.go    write a module that has the library
//	goimports      imports.go   add the well-known imports first
//	go get         build.go     wait until a build shows it to be needed
//	go build       build.go     link the hook in; link nothing if nothing can happen
//	               direct.go    call the compiler and the linker without it
//	the program    relay.go     pass its output to gonb whole and in order
//
// That much serves Jupyter and gamebook alike. When gamebook itself sends the
// cells, it also builds them ahead (ahead.go), sends their special commands one
// by one (cell.go, execute.go), refuses those that gonb would mangle
// (mangled.go), and traces failures to cells (failure.go).
//
// Like gonb, the package works only on Unix.
package gonbdriver

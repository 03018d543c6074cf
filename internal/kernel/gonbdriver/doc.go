// Package gonbdriver starts the unmodified gonb kernel, and works round its
// faults. docs/kernel.md lists them. Like gonb, it works only on Unix.
//
// gonb finds go and goimports on its PATH, and runs the program that go built.
// The driver makes all three a small shim, which passes the call to this
// process (shimcalls.go) and then does as it is told:
//
//	go mod init  write a module that has the library
//	goimports    add the well-known imports first
//	go get       do nothing, until a build shows that it is needed
//	go build     build with package fastbuild, or else with package gobuild
//	the program  pass its output to gonb through package relay
//
// That much serves Jupyter and gamebook alike. When gamebook itself sends the
// cells (execute.go), it also splits and checks them with package cellsource,
// and explains what went wrong with package failure.
package gonbdriver

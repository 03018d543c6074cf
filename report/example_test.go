package report_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/gamebook/gamebook/report"
)

func ExampleRender() {
	notebook := []byte(`{"nbformat": 4, "cells": [
		{"cell_type": "markdown", "source": "# Nim\n![Three heaps](heaps.png)"},
		{"cell_type": "code", "source": "print(3 ^ 4 ^ 5)",
		 "outputs": [{"output_type": "stream", "text": "2"}]}
	]}`)
	page, err := report.Render(notebook, report.RenderOptions{Name: "nim.ipynb"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(page.Title)
	for _, warning := range page.Warnings {
		fmt.Println(warning)
	}
	// Output:
	// Nim
	// nim.ipynb: cell 1: the image "heaps.png" was not found
}

// The notebook has the parameters Player, Stones and Most, and prints the first move.
func ExampleRun() {
	notebook, err := os.ReadFile("testdata/heap.ipynb")
	if err != nil {
		log.Fatal(err)
	}
	result, err := report.Run(context.Background(), notebook, report.RunOptions{
		Params: report.Params{"Player": "Vanya", "Stones": 23},
	})
	if err != nil {
		log.Fatal(err)
	}
	page, err := report.Render(result.Notebook, report.RenderOptions{HideCode: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(page.Title)
	fmt.Println(bytes.Contains(page.HTML, []byte("Vanya takes 3 of 23")))
	// Output:
	// One heap
	// true
}

func ExampleRun_failingCell() {
	notebook := []byte(`{"nbformat": 4, "metadata": {"kernelspec": {"name": "gamebook"}}, "cells": [
		{"cell_type": "markdown", "source": "# A slip"},
		{"cell_type": "code", "source": "%%\nfmt.Println(stones)"}
	]}`)
	_, err := report.Run(context.Background(), notebook, report.RunOptions{})
	if failure, ok := errors.AsType[*report.CellError](err); ok {
		fmt.Printf("cell %d, line %d, %s: %s\n", failure.Cell, failure.Line, failure.Code, failure.Reason)
	}
	// Output:
	// cell 2, line 2, fmt.Println(stones): undefined: stones
}

func ExampleBuild() {
	out, err := os.MkdirTemp("", "site")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(out)

	site, err := report.Build(context.Background(), report.BuildOptions{
		Paths:     []string{"testdata"},
		Out:       out,
		NoExecute: true,
	})
	if err != nil {
		fmt.Println(err)
	}
	for _, path := range site.Files {
		fmt.Println(filepath.Base(path))
	}
	// Output:
	// heap.html
}

// Site writes the whole static site into a folder:
//
//	go run ./build/site -o DIR
package main

import (
	"flag"
	"fmt"
	"log"

	"tileprint/build/site/builder"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("site: ")
	dir := flag.String("o", "site", "the `folder` to write")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q; name the folder with -o", flag.Arg(0))
	}

	site, err := builder.Build()
	if err != nil {
		log.Fatal(err)
	}
	if err := builder.Write(*dir, site); err != nil {
		log.Fatal(err)
	}
	size := 0
	for _, content := range site {
		size += len(content)
	}
	fmt.Printf("Wrote %d files, %.1f MB, to %s\n", len(site), float64(size)/1e6, *dir)
}

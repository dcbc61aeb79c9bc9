// Network rebuilds the model of the default guess, and prints the tables of
// docs/guessing.md. Run it from the top of the checkout. If it is stopped, the same command resumes.
package main

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"

	"github.com/google/renameio/v2"

	"tileprint/core/guess"
	"tileprint/core/guess/network"
	"tileprint/core/guess/train"
)

var site = os.DirFS("static")

// A build is one run of the command.
type build struct {
	lexica, work, output string
	records              string
	trial                bool
	rounds, threads      int
	settings             train.Settings
}

func main() {
	log.SetFlags(log.Ltime)
	b := build{settings: train.Settings{Seed: 1}}
	flag.StringVar(&b.lexica, "lexica", "", "`folder` of tournament lexica, from english.dawg to turkish.dawg")
	flag.StringVar(&b.work, "work", "", "`folder` that keeps the games and the training so far")
	flag.StringVar(&b.output, "o", filepath.Join("static", guess.BestPath), "the model's `file`")
	flag.IntVar(&b.rounds, "games", 150, "`thousands` of training games in each language")
	flag.BoolVar(&b.trial, "trial", false, "score on the validation boards, and leave the test boards unseen")
	flag.StringVar(&b.records, "records", "", "`files` of real games in other languages to report on, as a pattern such as 'games/*.gcg'")
	flag.IntVar(&b.settings.Steps, "steps", 19000, "steps of training")
	flag.IntVar(&b.settings.Shape.Width, "width", 64, "channels: 32, 64, 96 or 128")
	flag.IntVar(&b.settings.Shape.Blocks, "blocks", 3, "residual blocks")
	flag.Float64Var(&b.settings.Rate, "rate", 0.001, "learning rate")
	flag.IntVar(&b.threads, "threads", 0, "threads (default one for each CPU)")
	flag.Parse()
	if err := b.run(); err != nil {
		log.Fatal("network: ", err)
	}
}

func (b *build) run() error {
	switch s := b.settings; {
	case b.lexica == "" || b.work == "" || flag.NArg() > 0:
		return errors.New("give -lexica FOLDER and -work FOLDER, and no other arguments")
	case b.rounds < 1 || s.Steps < 1 || !(s.Rate > 0) || !s.Shape.Allowed():
		return errors.New("-games, -steps and -rate are positive, -width is 32, 64, 96 or 128, and -blocks is from 0 to 8")
	}
	if err := os.MkdirAll(b.work, 0o777); err != nil {
		return err
	}
	trained, err := b.network()
	if err != nil {
		return err
	}
	unseen, err := b.boards(validation)
	if err != nil {
		return err
	}
	guesser, err := train.Calibrate(trained, unseen)
	if err == nil && !b.trial {
		unseen, err = b.boards(test)
	}
	if err != nil {
		return err
	}
	if err := train.Publish(guesser, unseen); err != nil {
		return err
	}
	file, err := guesser.MarshalBinary()
	if err != nil {
		return err
	}
	if err := renameio.WriteFile(b.output, file, 0o644); err != nil {
		return err
	}
	log.Printf("%s: %d bytes", b.output, len(file))
	return report{guesser, unseen}.print(b.records)
}

// network trains on the broad mix, and then gently on the closing one for a tenth as long.
func (b *build) network() (*network.Network, error) {
	s := b.settings
	name := fmt.Sprintf("%d-%dx%d-%d-%g.gob", b.rounds, s.Shape.Width, s.Shape.Blocks, s.Steps, s.Rate)
	boards := sync.OnceValues(func() (*train.Boards, error) { return b.boards(training) })
	broad, err := b.descend("descent-"+name, train.NewDescent(s), train.Broad, boards)
	if err != nil {
		return nil, err
	}
	closing := train.NewDescent(train.Settings{Shape: s.Shape, Steps: s.Steps / 10, Rate: s.Rate / 6, Seed: s.Seed + 1})
	closing.Weights = broad.Weights
	return b.descend("closing-"+name, closing, train.Closing, boards)
}

// descend trains to the last step, from the named checkpoint if there is one.
func (b *build) descend(name string, descent *train.Descent, mix train.Mix, load func() (*train.Boards, error)) (*network.Network, error) {
	s := descent.Settings
	path := filepath.Join(b.work, name)
	file, err := os.ReadFile(path)
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(file)).Decode(descent)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if descent.Done == s.Steps {
		return descent.Network(), nil
	}
	boards, err := load()
	if err != nil {
		return nil, err
	}
	draw := func(random *rand.Rand) train.Sample { return boards.Draw(mix, random) }
	for descent.Done < s.Steps {
		const stepsBetweenSaves = 200
		loss, err := descent.Run(context.Background(), draw, stepsBetweenSaves, b.threads)
		var saved bytes.Buffer
		if err := errors.Join(err, gob.NewEncoder(&saved).Encode(descent)); err != nil {
			return nil, err
		}
		if err := renameio.WriteFile(path, saved.Bytes(), 0o644); err != nil {
			return nil, err
		}
		log.Printf("step %d of %d: loss %.4f", descent.Done, s.Steps, loss)
	}
	return descent.Network(), nil
}

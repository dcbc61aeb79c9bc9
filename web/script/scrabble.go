package script

import (
	"bytes"
	"context"
	"encoding/json"

	"tileprint/web/jobs"
	"tileprint/web/ui"
)

// SelfPlay returns the method that plays games in the worker, and gives a pattern line for each.
func SelfPlay(host ui.Host) Method {
	return func(argument []byte) ([]byte, error) {
		request := jobs.SelfPlay{Language: "english", Skill: "bot", Games: 1, Seed: 1}
		decoder := json.NewDecoder(bytes.NewReader(argument))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&request); err != nil {
			return nil, err
		}
		reply, err := host.Run(context.Background(), jobs.Request{SelfPlay: &request}, nil)
		if err != nil {
			return nil, err
		}
		lines := make([]string, len(reply.Patterns))
		for i, board := range reply.Patterns {
			lines[i] = string(board.AppendLine(nil))
		}
		return json.Marshal(lines)
	}
}

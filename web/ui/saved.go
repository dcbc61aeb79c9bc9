package ui

import (
	"encoding/json"

	"tileprint/web/text"
)

// Saved is a value that can be stored on the device, as JSON.
type Saved interface {
	// Sound reports whether a value that was read back is safe to use.
	Sound() bool
}

// TabPrefix starts the keys whose values belong to one browser tab, and go when it is closed.
const TabPrefix = "tab/"

// A Slot is a place on the device for one versioned value.
type Slot[T Saved] struct {
	Key     string
	Version int
	// PerTab keeps a copy for this browser tab, which a reload prefers to what another tab saved since.
	PerTab bool
	// held is set when the slot has a newer release's save, which must stay whole.
	held bool
}

type envelope struct {
	Version int             `json:"version"`
	Value   json.RawMessage `json:"value"`
}

// Load returns the stored value. If there is one that cannot be used, it
// returns nil and a notice for the visitor. It blocks.
func (s *Slot[T]) Load(host Host) (value *T, notices []string) {
	var stored []byte
	if s.PerTab {
		stored = host.Load(TabPrefix + s.Key)
	}
	if stored == nil {
		stored = host.Load(s.Key)
	}
	if stored == nil {
		return nil, nil
	}
	var saved envelope
	err := json.Unmarshal(stored, &saved)
	if s.held = saved.Version > s.Version; s.held {
		return nil, []string{text.NewerSave}
	}
	value = new(T)
	if err != nil || json.Unmarshal(saved.Value, value) != nil || !(*value).Sound() {
		return nil, []string{text.DamagedSave}
	}
	return value, nil
}

// Save stores the value.
func (s *Slot[T]) Save(host Host, value T) {
	if s.held {
		return
	}
	stored := mustMarshal(json.Marshal(envelope{s.Version, mustMarshal(json.Marshal(value))}))
	host.Save(s.Key, stored)
	if s.PerTab {
		host.Save(TabPrefix+s.Key, stored)
	}
}

// Delete empties the slot.
func (s *Slot[T]) Delete(host Host) { host.Save(s.Key, nil) }

func mustMarshal(encoded []byte, err error) []byte {
	if err != nil {
		panic(err)
	}
	return encoded
}

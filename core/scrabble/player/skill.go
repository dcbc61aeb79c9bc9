package player

import (
	"fmt"
	"strconv"
	"strings"
)

// A Skill is a person's strength, from Weakest to Expert, or else Bot.
type Skill int

// The skills that have names.
const (
	Weakest    Skill = 0
	Family     Skill = 10
	Casual     Skill = 30
	Club       Skill = 50
	Tournament Skill = 80
	Expert     Skill = 100
	// Bot knows every word, and always finds the best score plus leave.
	Bot Skill = 101
)

// Levels lists the skills that have names, weakest first.
var Levels = []Skill{Family, Casual, Club, Tournament, Expert, Bot}

var names = map[Skill]string{Family: "family", Casual: "casual", Club: "club", Tournament: "tournament", Expert: "expert", Bot: "bot"}

// String returns the skill's name, or else its number.
func (s Skill) String() string {
	if name, ok := names[s]; ok {
		return name
	}
	return strconv.Itoa(int(s))
}

// ParseSkill reads the name of a level, or a whole number from 0 to 100.
func ParseSkill(text string) (Skill, error) {
	text = strings.TrimSpace(text)
	for _, level := range Levels {
		if strings.EqualFold(text, level.String()) {
			return level, nil
		}
	}
	if n, err := strconv.Atoi(text); err == nil && Weakest <= Skill(n) && Skill(n) <= Expert {
		return Skill(n), nil
	}
	return Bot, fmt.Errorf("a skill is family, casual, club, tournament, expert, bot or a whole number from %d to %d, not %q", int(Weakest), int(Expert), text)
}

package player

import (
	"fmt"
	"strconv"
	"strings"
)

// A Field is the players from whom each game's two are drawn. The zero Field is two bots.
// A *Field is a flag.Value.
type Field struct {
	text  string
	seats [2]seat
}

// A seat draws a skill. Like tends to play like, so a game has a level, which is uniform
// within games of centre, and each player is then uniform within players of that level.
type seat struct {
	person                 bool
	centre, games, players Skill
}

// People is the whole range of people, for training a model that must know them all.
var People = Field{"people", [2]seat{everyone, everyone}}

var everyone = seat{true, (Weakest + Expert) / 2, (Expert - Weakest) / 2, 15}

// Around returns the people whom one meets at a level, who differ as those of the real games do.
func Around(level Skill) Field {
	s := seat{level != Bot, level, 4, 10}
	if level == Club {
		s.games, s.players = 14, 14 // a club takes all comers
	}
	return Field{level.String(), [2]seat{s, s}}
}

// Between returns the field of just two players.
func Between(first, second Skill) Field {
	exactly := func(s Skill) (string, seat) {
		if s == Bot {
			return s.String(), seat{}
		}
		return strconv.Itoa(int(s)), seat{person: true, centre: s}
	}
	firstText, firstSeat := exactly(first)
	secondText, secondSeat := exactly(second)
	return Field{firstText + "," + secondText, [2]seat{firstSeat, secondSeat}}
}

// FieldUsage describes what ParseField reads.
const FieldUsage = "bot, people, a level (family, casual, club, tournament, expert), a number from 0 to 100, or one for each player, as in club,bot"

// ParseField reads "people" as People, the name of a level as the people Around it, and a
// number as exactly that skill. Two of them with a comma between give each player their own.
func ParseField(text string) (Field, error) {
	first, second, two := strings.Cut(text, ",")
	if !two {
		second = first
	}
	f := Field{text: text}
	for i, part := range []string{strings.TrimSpace(first), strings.TrimSpace(second)} {
		skill, err := ParseSkill(part)
		switch {
		case strings.EqualFold(part, People.text):
			f.seats[i] = everyone
		case err != nil:
			return Field{}, fmt.Errorf("the skill is %s; not %q", FieldUsage, text)
		case strings.EqualFold(part, names[skill]):
			f.seats[i] = Around(skill).seats[i]
		default:
			f.seats[i] = Between(skill, skill).seats[i]
		}
	}
	return f, nil
}

// Draw returns the skills of the two players in the game of this seed.
func (f Field) Draw(seed uint64) [2]Skill {
	skills, game := [2]Skill{Bot, Bot}, mix(seed, forField)
	within := func(random uint64, reach Skill) Skill { return Skill(below(random, 2*int32(reach)+1)) - reach }
	for i, s := range f.seats {
		if s.person {
			skill := s.centre + within(game, s.games) + within(mix(game, uint64(i)), s.players)
			skills[i] = max(Weakest, min(skill, Expert))
		}
	}
	return skills
}

// String returns text that ParseField reads as the same field.
func (f Field) String() string {
	if f.text == "" {
		return Bot.String()
	}
	return f.text
}

// Set parses the text into f.
func (f *Field) Set(text string) (err error) {
	*f, err = ParseField(text)
	return err
}

// Type names the flag's value in a command's help.
func (*Field) Type() string { return "skill" }

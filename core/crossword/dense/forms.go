package dense

import "strings"

// endings pairs each regular ending with what it may have replaced.
var endings = [...][2]string{
	{"S", ""}, {"ES", ""}, {"IES", "Y"}, {"VES", "F"}, {"VES", "FE"}, {"MEN", "MAN"},
	{"ED", ""}, {"ED", "E"}, {"IED", "Y"}, {"ING", ""}, {"ING", "E"}, {"YING", "IE"},
	{"ER", ""}, {"ER", "E"}, {"IER", "Y"}, {"EST", ""}, {"EST", "E"}, {"IEST", "Y"},
	{"LY", ""}, {"ILY", "Y"},
}

// irregular joins the forms of one word with hyphens.
const irregular = `ARE-WAS-WERE-BEEN-BEING DOES-DID-DONE-DOING GOES-WENT-GONE-GOING HAVE-HAS-HAD
	ARISE-AROSE-ARISEN AWAKE-AWOKE-AWOKEN BEAR-BORE-BORN-BORNE BEAT-BEATEN BECOME-BECAME BEGIN-BEGAN-BEGUN
	BEND-BENT BID-BADE BIND-BOUND BITE-BIT-BITTEN BLEED-BLED BLOW-BLEW-BLOWN BREAK-BROKE-BROKEN BREED-BRED
	BRING-BROUGHT BUILD-BUILT BURN-BURNT BUY-BOUGHT CATCH-CAUGHT CHOOSE-CHOSE-CHOSEN CLING-CLUNG COME-CAME
	CREEP-CREPT DEAL-DEALT DIG-DUG DIVE-DOVE DRAW-DREW-DRAWN DREAM-DREAMT DRINK-DRANK-DRUNK
	DRIVE-DROVE-DRIVEN DWELL-DWELT EAT-ATE-EATEN FALL-FELL-FALLEN FEED-FED FEEL-FELT FIGHT-FOUGHT FIND-FOUND
	FLEE-FLED FLING-FLUNG FLY-FLEW-FLOWN FORGET-FORGOT-FORGOTTEN FREEZE-FROZE-FROZEN GET-GOT-GOTTEN
	GIVE-GAVE-GIVEN GRIND-GROUND GROW-GREW-GROWN HANG-HUNG HEAR-HEARD HIDE-HID-HIDDEN HOLD-HELD KEEP-KEPT
	KNEEL-KNELT KNOW-KNEW-KNOWN LIE-LAY-LAIN-LAID LEAD-LED LEAP-LEAPT LEAVE-LEFT LEND-LENT LIGHT-LIT LOSE-LOST
	MAKE-MADE MEAN-MEANT MEET-MET PAY-PAID PLEAD-PLED PROVE-PROVEN RIDE-RODE-RIDDEN RING-RANG-RUNG
	RISE-ROSE-RISEN RUN-RAN SAY-SAID SEE-SAW-SEEN SEEK-SOUGHT SELL-SOLD SEND-SENT SEW-SEWN SHAKE-SHOOK-SHAKEN
	SHINE-SHONE SHOOT-SHOT SHOW-SHOWN SHRINK-SHRANK-SHRUNK SING-SANG-SUNG SINK-SANK-SUNK-SUNKEN SIT-SAT
	SLAY-SLEW-SLAIN SLEEP-SLEPT SLIDE-SLID SLING-SLUNG SOW-SOWN SPEAK-SPOKE-SPOKEN SPEED-SPED SPEND-SPENT
	SPIN-SPUN SPIT-SPAT SPRING-SPRANG-SPRUNG STAND-STOOD STEAL-STOLE-STOLEN STICK-STUCK STING-STUNG
	STINK-STANK-STUNK STRIDE-STRODE STRIKE-STRUCK STRING-STRUNG SWEAR-SWORE-SWORN SWEEP-SWEPT SWIM-SWAM-SWUM
	SWING-SWUNG TAKE-TOOK-TAKEN TEACH-TAUGHT TEAR-TORE-TORN TELL-TOLD THINK-THOUGHT THROW-THREW-THROWN
	TREAD-TROD WAKE-WOKE-WOKEN WEAR-WORE-WORN WEAVE-WOVE-WOVEN WEEP-WEPT WIN-WON WIND-WOUND WRING-WRUNG
	WRITE-WROTE-WRITTEN CHILD-CHILDREN FOOT-FEET GOOSE-GEESE LOUSE-LICE MAN-MEN MOUSE-MICE TOOTH-TEETH
	GOOD-BETTER-BEST BAD-WORSE-WORST FAR-FARTHER-FURTHER LESS-LEAST MORE-MOST ABIDE-ABODE BEGET-BEGAT-BEGOTTEN
	CLEAVE-CLEFT-CLOVEN CLOTHE-CLAD FORBID-FORBADE-FORBIDDEN FORGIVE-FORGAVE-FORGIVEN FORSAKE-FORSAKEN GILD-GILT
	MELT-MOLTEN MISTAKE-MISTOOK-MISTAKEN OUTDO-OUTDID-OUTDONE OVERDO-OVERDID-OVERDONE REDO-REDID-REDONE REND-RENT
	REPAY-REPAID SHAVE-SHAVEN SHOE-SHOD SMELL-SMELT SMITE-SMOTE-SMITTEN SWELL-SWOLLEN UNDO-UNDID-UNDONE
	ALGA-ALGAE ALUMNUS-ALUMNI CRISIS-CRISES DATUM-DATA FUNGUS-FUNGI LARVA-LARVAE MEDIUM-MEDIA OVUM-OVA PENNY-PENCE`

// families numbers words from 1, so that the forms of one word share a number.
// It goes by spelling, and so also joins some strangers, such as CORN and CORNER.
func families(words []string) []int32 {
	family, place := make([]int32, len(words)), make(map[string]int32, len(words))
	for i, word := range words {
		family[i], place[word] = int32(i), int32(i)
	}
	root := func(i int32) int32 {
		for family[i] != i {
			i = family[i]
		}
		return i
	}
	// A base that is not among the words still joins its forms.
	join := func(i int32, base string) {
		if j, known := place[base]; known {
			family[root(i)] = root(j)
		} else if len(base) >= shortest {
			place[base] = i
		}
	}
	for i, word := range words {
		for _, ending := range &endings {
			if stem, ok := strings.CutSuffix(word, ending[0]); ok && len(stem) > 0 {
				join(int32(i), stem+ending[1])
				if last := len(stem) - 1; last >= shortest && stem[last] == stem[last-1] && ending[1] == "" {
					join(int32(i), stem[:last])
				}
			}
		}
	}
	for forms := range strings.FieldsSeq(irregular) {
		base, _, _ := strings.Cut(forms, "-")
		for form := range strings.SplitSeq(forms, "-") {
			if i, known := place[form]; known {
				join(i, base)
			}
		}
	}
	numbers := make([]int32, len(words))
	for i := range numbers {
		numbers[i] = root(int32(i)) + 1
	}
	return numbers
}

//go:build js

package dom

import (
	"syscall/js"

	"tileprint/core/crossword/env"
	"tileprint/web/script"
	"tileprint/web/ui"
)

// OfferScript defines tileprint.crossword.make(id, options) and tileprint.scrabble.selfplay(options).
func OfferScript(host ui.Host) {
	maker := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		arguments = append(arguments, js.Null(), js.Null())
		id := env.BasicID
		if arguments[0].Truthy() {
			id = arguments[0].String()
		}
		return withMethods(script.Make(host, id, toJSON(arguments[1])))
	})
	offer := object("crossword", object("make", maker.Value))
	offer.Set("scrabble", withMethods(map[string]script.Method{"selfplay": script.SelfPlay(host)}))
	global.Set("tileprint", offer)
}

// withMethods returns an object whose methods give promises. Each call waits for the one before, so that a caller need not.
func withMethods(methods map[string]script.Method) js.Value {
	o, turn := global.Get("Object").New(), global.Get("Promise").Call("resolve")
	for name, method := range methods {
		o.Set(name, js.FuncOf(func(_ js.Value, arguments []js.Value) any {
			turn = promise(turn, method, toJSON(append(arguments, js.Null())[0]))
			return turn
		}))
	}
	return o
}

// toJSON returns null for undefined, and invalid JSON for a value that has none.
func toJSON(value js.Value) (text []byte) {
	if value.IsUndefined() {
		return []byte("null")
	}
	_ = try(func() { text = []byte(global.Get("JSON").Call("stringify", value).String()) })
	return text
}

// promise returns one for the method's result. The method runs once the earlier promise is settled.
func promise(earlier js.Value, method script.Method, argument []byte) js.Value {
	executor := js.FuncOf(func(_ js.Value, settlers []js.Value) any {
		go func() {
			_, _ = await(func() js.Value { return earlier }) // Its own caller hears of a failure.
			if result, err := method(argument); err != nil {
				settlers[1].Invoke(global.Get("Error").New(err.Error()))
			} else {
				settlers[0].Invoke(global.Get("JSON").Call("parse", string(result)))
			}
		}()
		return nil
	})
	defer executor.Release()
	return global.Get("Promise").New(executor)
}

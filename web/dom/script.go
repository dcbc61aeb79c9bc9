//go:build js

package dom

import (
	"syscall/js"

	"tileprint/core/crossword/env"
	"tileprint/web/script"
	"tileprint/web/ui"
)

// OfferScript defines tileprint.crossword.make(id, options), whose methods return promises.
func OfferScript(host ui.Host) {
	maker := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		arguments = append(arguments, js.Null(), js.Null())
		id := env.BasicID
		if arguments[0].Truthy() {
			id = arguments[0].String()
		}
		environment := global.Get("Object").New()
		// Each call waits for the one before, so that a caller need not.
		turn := global.Get("Promise").Call("resolve")
		for name, method := range script.Make(host, id, toJSON(arguments[1])) {
			environment.Set(name, js.FuncOf(func(_ js.Value, arguments []js.Value) any {
				turn = promise(turn, method, toJSON(append(arguments, js.Null())[0]))
				return turn
			}))
		}
		return environment
	})
	global.Set("tileprint", object("crossword", object("make", maker.Value)))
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

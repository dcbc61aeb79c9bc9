//go:build js

// Package dom is the only package that touches the browser.
package dom

import (
	"errors"
	"syscall/js"
)

var global = js.Global()

// boot returns what the boot script offers to Go.
func boot() js.Value { return global.Get("tileprintHost") }

// callback wraps a function for JavaScript, for the life of the page.
func callback(f func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		f(append(arguments, js.Undefined())[0])
		return nil
	})
}

func listen(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, callback(handle))
}

// settle blocks until JavaScript calls one of the two functions that it gives to
// start. An exception from start is a failure too.
func settle(start func(succeed, fail js.Func)) (value js.Value, err error) {
	done := make(chan struct{}, 2)
	succeed := callback(func(result js.Value) {
		value = result
		done <- struct{}{}
	})
	fail := callback(func(reason js.Value) {
		err = errors.New(global.Call("String", reason).String())
		done <- struct{}{}
	})
	defer succeed.Release()
	defer fail.Release()
	if thrown := try(func() { start(succeed, fail) }); thrown != nil {
		return js.Undefined(), thrown
	}
	<-done
	return value, err
}

// await blocks until the promise that start returns is settled.
func await(start func() js.Value) (js.Value, error) {
	return settle(func(succeed, fail js.Func) { start().Call("then", succeed, fail) })
}

// try returns the JavaScript exception that f raises, if any.
func try(f func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	f()
	return nil
}

// object returns a JavaScript object with one property.
func object(name string, value js.Value) js.Value {
	o := global.Get("Object").New()
	o.Set(name, value)
	return o
}

// setVariable gives the style sheets a value, which the policy forbids a panel to do.
func setVariable(name, value string) {
	global.Get("document").Get("documentElement").Get("style").Call("setProperty", name, value)
}

// goBytes copies an ArrayBuffer or Uint8Array.
func goBytes(buffer js.Value) []byte {
	array := global.Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func jsBytes(data []byte) js.Value {
	array := global.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

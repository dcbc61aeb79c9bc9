//go:build js

package dom

import (
	"errors"
	"sync"
	"syscall/js"
)

const shelf = "saved"

// database opens this site's IndexedDB. Its name holds the site's folder,
// because sites in other folders may share the origin.
var database = sync.OnceValues(func() (js.Value, error) {
	folder := global.Get("URL").New(".", global.Get("location").Get("href")).Get("pathname").String()
	if !global.Get("indexedDB").Truthy() {
		return js.Undefined(), errors.ErrUnsupported
	}
	var request js.Value
	_, err := settle(func(succeed, fail js.Func) {
		request = global.Get("indexedDB").Call("open", "tileprint:"+folder, 1)
		listen(request, "upgradeneeded", func(js.Value) { request.Get("result").Call("createObjectStore", shelf) })
		request.Set("onsuccess", succeed)
		request.Set("onerror", fail)
	})
	if err != nil {
		return js.Undefined(), err
	}
	return request.Get("result"), nil
})

// transact makes one request of the store, and blocks until it has a result.
func transact(mode string, ask func(store js.Value) (request js.Value)) (js.Value, error) {
	db, err := database()
	if err != nil {
		return js.Undefined(), err
	}
	var request js.Value
	_, err = settle(func(succeed, fail js.Func) {
		transaction := db.Call("transaction", shelf, mode)
		request = ask(transaction.Call("objectStore", shelf))
		// Committing now lets a write finish even if the page is closing.
		transaction.Call("commit")
		transaction.Set("oncomplete", succeed)
		transaction.Set("onabort", fail)
	})
	if err != nil {
		return js.Undefined(), err
	}
	return request.Get("result"), nil
}

// Load returns the value stored on the device, or nil.
func (*Page) Load(key string) ([]byte, error) {
	value, err := transact("readonly", func(store js.Value) js.Value { return store.Call("get", key) })
	if value.IsUndefined() {
		return nil, err
	}
	return goBytes(value), nil
}

// Save stores a value on the device.
func (*Page) Save(key string, value []byte) error {
	_, err := transact("readwrite", func(store js.Value) js.Value { return store.Call("put", jsBytes(value), key) })
	return err
}

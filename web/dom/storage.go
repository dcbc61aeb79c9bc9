//go:build js

package dom

import (
	"errors"
	"strings"
	"sync"
	"syscall/js"

	"tileprint/web/ui"
)

const shelf = "saved"

// siteName holds the site's folder, because sites in other folders may share the origin.
func siteName() string {
	return "tileprint:" + global.Get("URL").New(".", global.Get("location").Get("href")).Get("pathname").String()
}

// tabStorage calls a method of sessionStorage. Merely reading that property can throw, which a call catches.
func tabStorage(method, key, value string) (result js.Value, err error) {
	err = try(func() {
		result = global.Get("Reflect").Call("get", global, "sessionStorage").Call(method, siteName()+key, value)
	})
	return result, err
}

// database opens this site's IndexedDB.
var database = sync.OnceValues(func() (js.Value, error) {
	if !global.Get("indexedDB").Truthy() {
		return js.Undefined(), errors.ErrUnsupported
	}
	var request js.Value
	_, err := settle(func(succeed, fail js.Func) {
		request = global.Get("indexedDB").Call("open", siteName(), 1)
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
	if strings.HasPrefix(key, ui.TabPrefix) {
		value, err := tabStorage("getItem", key, "")
		if !value.Truthy() {
			return nil, err
		}
		return []byte(value.String()), nil
	}
	value, err := transact("readonly", func(store js.Value) js.Value { return store.Call("get", key) })
	if value.IsUndefined() {
		return nil, err
	}
	return goBytes(value), nil
}

// Save stores a value on the device, or deletes it if it is nil.
func (*Page) Save(key string, value []byte) error {
	if strings.HasPrefix(key, ui.TabPrefix) {
		_, err := tabStorage("setItem", key, string(value))
		return err
	}
	_, err := transact("readwrite", func(store js.Value) js.Value {
		if value == nil {
			return store.Call("delete", key)
		}
		return store.Call("put", jsBytes(value), key)
	})
	return err
}

// Keys returns the stored keys that start with the prefix.
func (*Page) Keys(prefix string) ([]string, error) {
	list, err := transact("readonly", func(store js.Value) js.Value {
		return store.Call("getAllKeys", global.Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff"))
	})
	if err != nil {
		return nil, err
	}
	keys := make([]string, list.Length())
	for i := range keys {
		keys[i] = list.Index(i).String()
	}
	return keys, nil
}

// Package loopback serves the studio to its user's browser and to nobody else (guard.go).
// It keeps to one server for a folder, at the same address every time (registry.go).
package loopback

import (
	"context"
	"crypto/rand"
	"errors"
	mathrand "math/rand/v2"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// stopTime is how long the requests under way may take once the server is told to stop.
const stopTime = 10 * time.Second

// A Server is the one server of a folder.
type Server struct {
	// Unregistered says why other starts will not find this server. It works all the same.
	Unregistered error

	address
	listener *net.TCPListener
	registry *registry
}

// Listen makes this process the server of the folder dir, which must exist. If the
// folder has a server already, Listen returns only that one's URL.
//
// With port 0 it takes the folder's last port, or another if that is not free.
// records is a folder of the user's own, in which servers note their addresses.
func Listen(ctx context.Context, dir string, port int, records string) (s *Server, url string, err error) {
	reg := newRegistry(records, dir)
	defer reg.leave()
	running, unregistered := reg.claim(ctx)
	switch {
	case running != nil:
		return nil, running.url(), nil
	case ctx.Err() != nil:
		reg.release()
		return nil, "", ctx.Err()
	case errors.Is(unregistered, errAddressLost):
		return nil, "", unregistered
	}

	last := reg.lastAddress()
	listener, err := listen(port, last.Port)
	if err != nil {
		reg.release()
		return nil, "", err
	}
	s = &Server{Unregistered: unregistered, address: last, listener: listener, registry: reg}
	// Open tabs have gone on sending the old token to whoever has the old port.
	if port := listener.Addr().(*net.TCPAddr).Port; port != last.Port {
		s.address = address{port, rand.Text()}
	}
	if s.Unregistered == nil {
		s.Unregistered = reg.publish(s.address)
	}
	if s.Unregistered != nil {
		reg.release()
	}
	return s, s.url(), nil
}

// listen takes the port that is asked for, or with 0 the last one or any other.
func listen(asked, last int) (*net.TCPListener, error) {
	on := func(port int) (*net.TCPListener, error) {
		return net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port})
	}
	if asked != 0 {
		listener, err := on(asked)
		if err != nil {
			return nil, message.Errorf("port %d is taken by another program, or is not allowed; name another, or leave out --port", asked)
		}
		return listener, nil
	}
	// Systems deal out the ports from 32768 on, so one below is likelier to be free next time.
	for _, port := range []int{last, 30000 + mathrand.N(2768)} {
		if port != 0 {
			if listener, err := on(port); err == nil {
				return listener, nil
			}
		}
	}
	return on(0)
}

// Serve passes to handler the requests that the guards let through, with the token cut
// from their paths. When ctx ends, so do the requests' contexts, and Serve waits for
// their answers. lang is the language of its own refusals.
func (s *Server) Serve(ctx context.Context, handler http.Handler, lang locale.Lang) error {
	var unused sync.Map // connections that a browser has opened ahead of need
	server := &http.Server{
		Handler:                      guard{s.address, handler, lang},
		BaseContext:                  func(net.Listener) context.Context { return ctx },
		DisableGeneralOptionsHandler: true,
		MaxHeaderBytes:               maxHeader,
		ReadHeaderTimeout:            10 * time.Second, // there is none for writing, as answers stream
		IdleTimeout:                  2 * time.Minute,
		ConnState: func(conn net.Conn, state http.ConnState) {
			if state == http.StateNew {
				unused.Store(conn, nil)
			} else {
				unused.Delete(conn)
			}
		},
	}
	// Shutdown would wait five seconds for them, which is all that Windows gives a closed console.
	server.RegisterOnShutdown(func() {
		for conn := range unused.Range {
			_ = conn.(net.Conn).Close()
		}
	})
	defer server.Close()

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	stopping, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTime)
	defer cancel()
	_ = s.registry.enter(stopping) // a start must now wait for Close, and not be sent here
	_ = server.Shutdown(stopping)  // what has not finished by then is dropped
	return nil
}

// Close leaves the port and the folder to the next start.
func (s *Server) Close() {
	_ = s.listener.Close() // Serve may have done so
	s.registry.release()
	s.registry.leave()
}

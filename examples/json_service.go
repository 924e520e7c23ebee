// A small JSON service that keeps notes, until Ctrl-C or for as many seconds as its argument says.
//
//	gmpgo run --stats examples/json_service.go [seconds]
//	curl URL/notes/1
//	curl URL/notes -d '{"text": "buy tea", "tags": ["home"]}'
//
// Look for: a G for each open connection, and no more Ms however many there are.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"sync"
	"time"
)

type Note struct {
	ID   int      `json:"id"`
	Text string   `json:"text"`
	Tags []string `json:"tags,omitempty"`
}

type Notebook struct {
	mutex sync.RWMutex
	notes []Note
}

func (b *Notebook) add(w http.ResponseWriter, r *http.Request) {
	var note Note
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<16)).Decode(&note); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	b.mutex.Lock()
	note.ID = len(b.notes) + 1
	b.notes = append(b.notes, note)
	b.mutex.Unlock()
	reply(w, http.StatusCreated, note)
}

func (b *Notebook) get(w http.ResponseWriter, r *http.Request) {
	b.mutex.RLock()
	notes := b.notes
	b.mutex.RUnlock()
	if id, _ := strconv.Atoi(r.PathValue("id")); 1 <= id && id <= len(notes) {
		reply(w, http.StatusOK, notes[id-1])
	} else {
		http.NotFound(w, r)
	}
}

func reply(w http.ResponseWriter, status int, note Note) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(note)
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	if len(os.Args) > 1 {
		seconds, err := strconv.Atoi(os.Args[1])
		must(err)
		time.AfterFunc(time.Duration(seconds)*time.Second, stop)
	}
	book := &Notebook{notes: []Note{{1, "read about the poller", []string{"go", "scheduler"}}}}
	http.HandleFunc("POST /notes", book.add)
	http.HandleFunc("GET /notes/{id}", book.get)

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(err)
	fmt.Printf("http://%s\n", listener.Addr())
	server := &http.Server{}
	go server.Serve(listener)
	<-ctx.Done()
	stop()
	must(server.Shutdown(context.Background()))
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

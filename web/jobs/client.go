package jobs

import (
	"context"
	"errors"
	"sync"
)

// A Starter starts a worker and returns the way to send to it. It calls receive
// for each message from the worker, and died if the worker stops. Neither blocks.
type Starter func(receive func(Message), died func()) (send func(Message))

// ErrWorkerDied ends the jobs of a worker that stopped or could not start.
var ErrWorkerDied = errors.New("the background worker stopped")

// A Client runs jobs in a worker, which it starts when there is none.
type Client struct {
	Start Starter

	mutex   sync.Mutex
	send    func(Message)
	lastID  int
	running map[int]*job
}

// A job holds the latest progress, and the last reply. That channel is closed if the worker dies.
type job struct {
	progress chan Progress
	end      chan Reply
}

// Run blocks until the job ends or ctx does. Replies that come later are dropped.
func (c *Client) Run(ctx context.Context, request Request, progress func(Progress)) (Reply, error) {
	j := &job{make(chan Progress, 1), make(chan Reply, 1)}
	c.mutex.Lock()
	if c.send == nil {
		c.running = map[int]*job{}
		c.send = c.Start(c.receive, c.died)
	}
	c.lastID++
	request.ID = c.lastID
	c.running[request.ID] = j
	send := c.send
	c.mutex.Unlock()
	defer c.take(request.ID)

	message, err := request.Encode()
	if err != nil {
		return Reply{}, err
	}
	send(message)
	for {
		select {
		case p := <-j.progress:
			if progress != nil {
				progress(p)
			}
		case reply, ok := <-j.end:
			if !ok {
				return Reply{}, ErrWorkerDied
			}
			if reply.Error != "" {
				return Reply{}, errors.New(reply.Error)
			}
			return reply, nil
		case <-ctx.Done():
			message, err := Request{ID: request.ID, Cancel: true}.Encode()
			send(message)
			return Reply{}, errors.Join(ctx.Err(), err)
		}
	}
}

// take forgets a job and returns it, or nil if it was not running.
func (c *Client) take(id int) *job {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	j := c.running[id]
	delete(c.running, id)
	return j
}

func (c *Client) receive(message Message) {
	reply, err := message.Reply()
	if err != nil {
		reply = Reply{ID: reply.ID, Error: err.Error()}
	}
	if reply.Progress == nil {
		if j := c.take(reply.ID); j != nil {
			j.end <- reply
		}
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if j := c.running[reply.ID]; j != nil {
		select {
		case j.progress <- *reply.Progress:
		default: // The last report is still unread.
		}
	}
}

func (c *Client) died() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, j := range c.running {
		close(j.end)
	}
	c.send, c.running = nil, nil
}

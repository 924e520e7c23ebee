package dev.gmpgo.runtime.event;

/** What a waiting G waits for. */
public enum WaitReason {
  NONE(""),
  CHAN_RECEIVE("chan receive"),
  CHAN_SEND("chan send"),
  CHAN_RECEIVE_NIL("chan receive (nil chan)"),
  CHAN_SEND_NIL("chan send (nil chan)"),
  SELECT("select"),
  SELECT_NO_CASES("select (no cases)"),
  SLEEP("sleep"),
  MUTEX_LOCK("sync.Mutex.Lock"),
  RWMUTEX_RLOCK("sync.RWMutex.RLock"),
  RWMUTEX_LOCK("sync.RWMutex.Lock"),
  WAITGROUP_WAIT("sync.WaitGroup.Wait"),
  COND_WAIT("sync.Cond.Wait"),
  SEMACQUIRE("semacquire"),
  IO_WAIT("IO wait"),
  COROUTINE("coroutine");

  private final String text;

  WaitReason(String text) {
    this.text = text;
  }

  /** Go's words for it, as in a traceback. */
  public String text() {
    return text;
  }
}

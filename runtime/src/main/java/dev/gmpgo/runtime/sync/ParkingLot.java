package dev.gmpgo.runtime.sync;

import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.lock.SpinLock;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.runtime.sched.WaitQueue;
import dev.gmpgo.runtime.sched.Waiter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where Gs wait for the values of package sync. Such a value keeps only its state, in its own
 * fields, so a zero value needs no setting up and a copy shares no waiters. Its queues are here,
 * found by its identity, for as long as anybody is in them.
 */
public final class ParkingLot {
  private static final int BUCKET_BITS = 6;

  private final Bucket[] buckets = new Bucket[1 << BUCKET_BITS];

  private ParkingLot() {
    for (int i = 0; i < buckets.length; i++) {
      buckets[i] = new Bucket();
    }
  }

  /** The lot of a run, which the first call makes. */
  public static ParkingLot of(GoRuntime runtime) {
    ParkingLot lot = runtime.part(ParkingLot.class);
    return lot != null ? lot : runtime.addPart(ParkingLot.class, new ParkingLot());
  }

  /** Locks and returns the queues of {@code owner}. End with {@code park} or {@code unlock}. */
  public Queues lock(Object owner) {
    // The high bits of a 31-bit hash, since the bucket's own table goes by the low ones.
    Bucket bucket = buckets[(System.identityHashCode(owner) << 1) >>> (32 - BUCKET_BITS)];
    bucket.lock();
    Queues queues = bucket.occupied.get(owner);
    return queues != null ? queues : new Queues(bucket, owner);
  }

  /** The value that each waiting G waits for. Only while no G runs. */
  public Map<G, Object> waiters() {
    Map<G, Object> waiters = new HashMap<>();
    for (Bucket bucket : buckets) {
      for (Queues queues : bucket.occupied.values()) {
        for (Waiter w = queues.queue.first(); w != null; w = w.next()) {
          waiters.put((G) w, queues.owner);
        }
        if (queues.aside != null) {
          waiters.put(queues.aside, queues.owner);
        }
      }
    }
    return waiters;
  }

  private static final class Bucket extends SpinLock {
    final IdentityHashMap<Object, Queues> occupied = new IdentityHashMap<>(2);
  }

  /**
   * The Gs that wait for one value: a queue, and a place aside for a single G. A waiter's {@link
   * G#word} is free for whatever it and its waker have to tell each other.
   */
  public static final class Queues {
    private final Bucket bucket;
    private final Object owner;
    private final WaitQueue queue = new WaitQueue();
    private @Nullable G aside;
    private boolean listed;

    private Queues(Bucket bucket, Object owner) {
      this.bucket = bucket;
      this.owner = owner;
    }

    public boolean isEmpty() {
      return queue.isEmpty();
    }

    /** Queues the running G, which must park; the lock is released when it has. Returns true. */
    public boolean park(M m, WaitReason reason, boolean atFront) {
      if (atFront) {
        queue.addFirst(m.current());
      } else {
        queue.addLast(m.current());
      }
      return listAndPark(m, reason);
    }

    /** As {@link #park}, in the place aside. */
    public boolean parkAside(M m, WaitReason reason) {
      aside = m.current();
      return listAndPark(m, reason);
    }

    /** Removes the oldest waiter, for the caller to ready after unlocking. */
    public @Nullable G poll() {
      return queue.claim();
    }

    /** As {@link #poll}, for the G aside. */
    public @Nullable G pollAside() {
      G g = aside;
      aside = null;
      return g;
    }

    /** As {@link #poll}, for the oldest waiter whose word is {@code word}. */
    public @Nullable G poll(long word) {
      for (Waiter w = queue.first(); w != null; w = w.next()) {
        if (w.word == word) {
          queue.remove(w);
          return (G) w;
        }
      }
      return null;
    }

    /** As {@link #poll}, for a G that is in the queue or aside. */
    public void remove(G g) {
      if (aside == g) {
        aside = null;
      } else {
        queue.remove(g);
      }
    }

    /** As {@link #poll}, for the whole queue, oldest first. */
    public List<G> drain() {
      List<G> all = new ArrayList<>();
      for (G g = poll(); g != null; g = poll()) {
        all.add(g);
      }
      return all;
    }

    public void unlock() {
      if (listed && queue.isEmpty() && aside == null) {
        bucket.occupied.remove(owner);
      }
      bucket.unlock();
    }

    private boolean listAndPark(M m, WaitReason reason) {
      if (!listed) {
        listed = true;
        bucket.occupied.put(owner, this);
      }
      return m.park(reason, bucket, owner);
    }
  }
}

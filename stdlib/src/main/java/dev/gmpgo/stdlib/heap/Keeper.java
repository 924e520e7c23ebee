package dev.gmpgo.stdlib.heap;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a value through a collection without holding it. The JVM clears the weak references to
 * whatever only the value leads to, and afterwards hands the value back.
 */
final class Keeper<T> {
  /** A JVM that has been told to finalize nothing never hands it back. */
  private static final long PATIENCE_SECONDS = 10;

  /** The only way to get an unreachable object back from the JVM is its finalization. */
  private static final class Parcel<T> {
    private @Nullable T value;
    private final BlockingQueue<Parcel<T>> home;

    Parcel(T value, BlockingQueue<Parcel<T>> home) {
      this.value = value;
      this.home = home;
    }

    @Override
    @SuppressWarnings({"deprecation", "removal", "Finalize"})
    protected void finalize() {
      home.add(this);
    }

    /** The finalizer's thread may hold this well into the next collection, so it is left empty. */
    @Nullable T unpack() {
      T contents = value;
      value = null;
      return contents;
    }
  }

  private final BlockingQueue<Parcel<T>> home = new ArrayBlockingQueue<>(1);
  private final Reference<Parcel<T>> parcel;

  Keeper(T value) {
    parcel = new WeakReference<>(new Parcel<>(value, home));
  }

  /** After the collection. Null if the value is lost. */
  @Nullable T takeBack() {
    Parcel<T> uncollected = parcel.get(); // The JVM may be told to ignore System.gc.
    try {
      Parcel<T> back =
          uncollected != null ? uncollected : home.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      return back == null ? null : back.unpack();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt(); // The machine is ending.
      return null;
    }
  }
}

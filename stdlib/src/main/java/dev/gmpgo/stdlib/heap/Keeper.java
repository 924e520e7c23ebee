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
    private final T value;
    private final BlockingQueue<T> home;

    Parcel(T value, BlockingQueue<T> home) {
      this.value = value;
      this.home = home;
    }

    @Override
    @SuppressWarnings({"deprecation", "removal", "Finalize"})
    protected void finalize() {
      home.add(value);
    }
  }

  private final BlockingQueue<T> home = new ArrayBlockingQueue<>(1);
  private final Reference<Parcel<T>> parcel;

  Keeper(T value) {
    parcel = new WeakReference<>(new Parcel<>(value, home));
  }

  /** After the collection. Null if the value is lost. */
  @Nullable T takeBack() {
    Parcel<T> uncollected = parcel.get(); // The JVM may be told to ignore System.gc.
    try {
      return uncollected != null
          ? uncollected.value
          : home.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt(); // The machine is ending.
      return null;
    }
  }
}

package dev.gmpgo.stdlib.os;

import dev.gmpgo.stdlib.world.Failure;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What utimensat(2) is asked to set. A null time stays as it is.
 *
 * @param isTouch whether both are simply the present
 */
record NewTimes(@Nullable Instant accessed, @Nullable Instant modified, boolean isTouch) {
  private static final long UTIME_NOW = (1 << 30) - 1;
  private static final long UTIME_OMIT = (1 << 30) - 2;

  static NewTimes of(Arguments a, Instant now) throws Refusal, Failure {
    if (a.isNull(2)) {
      return new NewTimes(now, now, true);
    }
    ByteBuffer times = ByteBuffer.wrap(a.load(2, 32)).order(ByteOrder.LITTLE_ENDIAN);
    boolean isTouch = times.getLong(8) == UTIME_NOW && times.getLong(24) == UTIME_NOW;
    return new NewTimes(time(times, 0, now), time(times, 16, now), isTouch);
  }

  private static @Nullable Instant time(ByteBuffer times, int at, Instant now)
      throws Refusal, Failure {
    long seconds = times.getLong(at);
    long nanos = times.getLong(at + 8);
    if (nanos == UTIME_OMIT || nanos == UTIME_NOW) {
      return nanos == UTIME_OMIT ? null : now;
    } else if (nanos < 0 || nanos > 999_999_999) {
      throw new Refusal(-Errno.EINVAL);
    } else if (seconds < Instant.MIN.getEpochSecond() || seconds > Instant.MAX.getEpochSecond()) {
      throw WorldKernel.unmodelled(SystemCall.UTIMENSAT);
    }
    return Instant.ofEpochSecond(seconds, nanos);
  }
}

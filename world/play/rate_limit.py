"""How much of something one account may use: some at once, and then so much a second."""


class Allowance:
    def __init__(self, rate: float, burst: float) -> None:
        self.rate, self.burst = rate, burst
        self._paid_at = 0.0  # When all that was spent will have been earned.

    def spend(self, amount: float, now: float) -> None:
        self._paid_at = max(self._paid_at, now) + amount / self.rate

    def wait(self, now: float) -> float:
        """The seconds until more may be spent."""
        return max(0.0, self._paid_at - now - self.burst / self.rate)

// The generated client imports package:meta, and uses nothing of it.

"""The sheet: who someone is and every figure, rolled and edited where it is shown."""

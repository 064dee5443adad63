"""The application and its main window, which nothing else imports."""

# The devices will go here.

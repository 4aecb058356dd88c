# The endpoint may be moving off the Machine that is deleted. With the default of 10 s, its Node would be left behind.
deletion: {nodeDeletionTimeoutSeconds: 0}

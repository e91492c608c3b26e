"""What `ensue rebuild` calls to make the files that the embeddings ship."""
